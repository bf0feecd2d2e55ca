import type { Person } from "../engine/flow.ts";
import type { ErasurePreview } from "../toolset/toolset.ts";

/** Whoever holds `ADMIN_TOKEN`. The id is that of local use, so setting the token keeps what was stored before. */
export const owner: Person = { id: "local", name: "Owner", role: "admin" };

/** What a token may do: `mcp` calls tools, and `inbox` lists and answers questions. */
export const SCOPES = ["mcp", "inbox"] as const;
export type Scope = (typeof SCOPES)[number];

/** A way into one person's account, without its secret. Times here and below are epoch milliseconds. */
export interface Credential {
  id: string;
  /** A personal token, a browser, a client's OAuth grant, or one of the two links that sign a browser in once. */
  kind: "token" | "device" | "client" | "invitation" | "link";
  name: string;
  scopes: Scope[];
  createdAt: number;
  /** To the hour. */
  usedAt?: number;
  /** Use moves this on for a device or a client. */
  expiresAt?: number;
  /** The client has revoked an access token. Until it refreshes, it can begin no request, and its open ones hear nothing. */
  suspended?: boolean;
  /** For a client whose secret was replaced, the digest of its first. Its open streams go by that. */
  firstDigest?: string;
}

/** Tokens, devices and clients that one person may have, of each. */
export const MAX_CREDENTIALS = 50;

/** A credential to store. The Worker makes the secret, and the host sees only its digest. */
export interface NewCredential extends Pick<Credential, "id" | "kind" | "name" | "scopes" | "expiresAt"> {
  digest: string;
}

/**
 * A secret that a request has shown, with the kind that it was shown as. Or the Worker has seen `ADMIN_TOKEN`.
 * The Worker also says whether the service takes guests, since a host can have old settings for minutes after a deploy.
 */
export type Proof = { digest: string; kind: "token" | "device" | "client"; takesGuests: boolean } | { kind: "owner" };

/** What a request costs its person. */
export interface Charge {
  /** A browser's pages count apart, so that a runaway agent cannot keep its person from revoking its token. */
  meter: "requests" | "pages" | "grants";
  cost: number;
  /** For each message of the request, the ids of the questions that it claims to answer. */
  answers?: string[][];
}

/** A limit that was reached. */
export interface Excess {
  limit: number;
  windowMs: number;
  resetAt: number;
}

export interface Admission {
  person: Person;
  /** Names the credential to the host, which ends a socket that was opened with it when the credential ends. */
  pass: string;
  /** Absent for `ADMIN_TOKEN`. */
  credential?: Pick<Credential, "id" | "kind" | "name" | "scopes" | "suspended">;
  /** The request must be refused. `answersOpen` tells whether it names an open question all the same. */
  excess?: Excess & { answersOpen: boolean };
}

/** What admins see of a guest: when they were last here, to the hour, and the tools of their stored calls, latest first. */
export interface Activity {
  seenAt?: number;
  tools: { tool: string; calls: number; lastAt: number }[];
}

/**
 * Why an account ends. A removal also keeps its address from joining again through OpenID Connect. An unused account
 * has stored nothing with the tool sets, and what they know of its address, such as a colleague's calendar, stays.
 */
export type ErasureReason = "left" | "removed" | "unused" | "removed unused";

/** The account that one person's host keeps. Every write may be repeated. */
export interface Account extends Disposable {
  /** Makes the account, unless it exists or was deleted. */
  open(person: Person): Promise<void>;
  /** Changes the person's name, address or role. A new role ends the calls that began under the old one. */
  update(person: Person): Promise<void>;
  /** Tells the tool sets who this member is now. Returns false if one failed, and then tries again later. */
  notifySets(): Promise<boolean>;

  issue(credential: NewCredential): Promise<Credential | "full" | "gone">;
  credentials(kind: Credential["kind"]): Promise<Credential[]>;
  revoke(kind: Credential["kind"], id: string): Promise<boolean>;
  suspend(digest: string): Promise<void>;
  /** Says whose link this is. With `device`, it also uses the link up and stores that device in its place. */
  follow(digest: string, device?: NewCredential): Promise<Person | undefined>;

  /** All that is stored about the person, here and by the tool sets, apart from their calls. It is JSON. */
  export(person: Person): Promise<string>;
  /** Some of the stored calls as JSON, oldest first. Ask again after the last one's `place` until none is left. */
  exportCalls(after: number): Promise<{ place: number; json: string }[]>;
  activity(): Promise<Activity>;
  previewErasure(person: Person): Promise<ErasurePreview>;
  /**
   * Ends the person's access at once, then their calls and what others count on, and then erases their data. What a
   * failure leaves undone, the host does later. Returns false when nobody lives here.
   */
  erase(why: ErasureReason): Promise<boolean>;
}
