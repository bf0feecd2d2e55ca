import { RpcTarget } from "cloudflare:workers";
import type { Sockets } from "../../calls/host/sockets.ts";
import type { Bindings, Person } from "../../engine/flow.ts";
import type { Alarm } from "../../storage/alarm.ts";
import { DAY, MINUTE } from "../../time/durations.ts";
import type { ErasurePreview } from "../../toolset/toolset.ts";
import {
  type Account,
  type Activity,
  type Admission,
  type Charge,
  type Credential,
  type ErasureReason,
  type NewCredential,
  owner,
  type Proof,
} from "../account.ts";
import { adminDigest, isHosted } from "../settings.ts";
import { CredentialStore, USE_STEP_MS } from "./credential-store.ts";
import type { PersonData } from "./person-data.ts";
import { Quota } from "./quota.ts";

const GUEST_IDLE_MS = 7 * DAY + USE_STEP_MS;
const ERASE_RETRY_MS = MINUTE;

/** Stored under `account`. Once a member is erased, only the key `gone` is left, so that the id is never used again. */
interface Holder {
  person: Person;
  /** To the hour, and for guests alone. */
  seenAt: number;
  /** The digest of the `ADMIN_TOKEN` under which the owner's credentials were made. */
  ownerToken?: string;
  leaving?: ErasureReason;
}

interface Parts {
  kv: SyncKvStorage;
  env: Bindings;
  alarm: Alarm;
  personData: PersonData;
  sockets: Sockets;
}

/** Decides who gets into this host, and sees its person out. `Account` documents each method. */
export class PersonAccount extends RpcTarget implements Account {
  readonly #parts: Parts;
  readonly #credentials: CredentialStore;
  readonly #quota: Quota;
  readonly #ownerToken: string;
  #erasing: Promise<void> | undefined;

  constructor(parts: Parts) {
    super();
    this.#parts = parts;
    this.#credentials = new CredentialStore(parts.kv);
    this.#quota = new Quota(parts.kv, (id, graceMs) => parts.personData.isOpen(id, graceMs));
    this.#ownerToken = adminDigest(parts.env) ?? "";
  }

  async admit(proof: Proof, charge: Charge): Promise<Admission | undefined> {
    const holder = this.#holder() ?? (proof.kind === "owner" ? this.#open(owner) : undefined);
    if (!holder) return undefined;
    const { person } = holder;
    if (proof.kind === "owner") {
      return { person, pass: this.#ownerToken, excess: this.#quota.take(person.role, "owner", charge) };
    }

    if (person.role === "guest" && !proof.takesGuests) return undefined;
    const credential = this.#credentials.find(proof.digest);
    if (credential?.kind !== proof.kind || (credential.suspended && charge.meter !== "grants")) return undefined;
    if (charge.cost > 0) this.#recordUse(holder, proof.digest, credential);
    const { id, kind, name, scopes, suspended } = credential;
    return {
      person,
      pass: credential.firstDigest ?? proof.digest,
      credential: { id, kind, name, scopes, suspended },
      excess: this.#quota.take(person.role, id, charge),
    };
  }

  /** Whether what was admitted with this pass may go on. The streams of a person who is leaving hear their calls end. */
  honours(pass: string): boolean {
    return pass === this.#ownerToken || this.isLeaving() || this.#credentials.lasts(pass);
  }

  isLeaving(): boolean {
    return this.#holder()?.leaving !== undefined;
  }

  async open(person: Person): Promise<void> {
    if (!this.#holder() && !this.#parts.kv.get("gone")) this.#open(person);
  }

  async update(person: Person): Promise<void> {
    const holder = this.#holder();
    if (!holder) return;
    this.#store({ ...holder, person });
    if (person.role !== holder.person.role) {
      await this.#parts.personData.endCalls(
        "The call was ended because its person's role changed. Call the tool again.",
      );
    }
    await this.notifySets();
  }

  async notifySets(): Promise<boolean> {
    const holder = this.#holder();
    if (!holder || holder.leaving || holder.person.role === "guest" || !isHosted(this.#parts.env)) return true;
    return this.#parts.personData.changes.send(holder.person.id);
  }

  profileChanged(): void {
    void this.notifySets();
  }

  async issue(credential: NewCredential): Promise<Credential | "full" | "gone"> {
    const holder = this.#holder();
    return holder && !holder.leaving ? this.#credentials.add(credential) : "gone";
  }

  async credentials(kind: Credential["kind"]): Promise<Credential[]> {
    return this.#holder() ? this.#credentials.list(kind) : [];
  }

  async revoke(kind: Credential["kind"], id: string): Promise<boolean> {
    const revoked = this.#credentials.revoke(kind, id);
    // The device may have made a link to come back by.
    if (revoked && kind === "device") this.#credentials.revoke("link", "link");
    if (revoked) this.#parts.sockets.sweep();
    return revoked;
  }

  async suspend(digest: string): Promise<void> {
    this.#credentials.suspend(digest);
  }

  async follow(digest: string, device?: NewCredential): Promise<Person | undefined> {
    const person = this.#holder()?.person;
    if (device && this.#credentials.find(device.digest)) return person;
    const link = this.#credentials.find(digest);
    if (link?.kind !== "link" && link?.kind !== "invitation") return undefined;
    if (device) {
      this.#credentials.revoke(link.kind, link.id);
      this.#credentials.add(device);
    }
    return person;
  }

  async export(person: Person): Promise<string> {
    return JSON.stringify({
      person,
      credentials: this.#credentials.list(),
      ...(await this.#parts.personData.export(person)),
    });
  }

  async exportCalls(after: number): Promise<{ place: number; json: string }[]> {
    return this.#parts.personData.exportCalls(after);
  }

  async activity(): Promise<Activity> {
    const holder = this.#holder();
    return { seenAt: holder?.seenAt, tools: holder ? this.#parts.personData.toolsCalled() : [] };
  }

  async previewErasure(person: Person): Promise<ErasurePreview> {
    return this.#parts.personData.previewErasure(person);
  }

  async erase(why: ErasureReason): Promise<boolean> {
    const holder = this.#holder();
    if (!holder) return false;
    const leaving = holder.leaving ?? why;
    this.#store({ ...holder, leaving });
    this.#credentials.revokeAll();
    this.#parts.alarm.ringBy(Date.now() + ERASE_RETRY_MS);
    this.#erasing ??= this.#parts.personData
      .erase(holder.person, leaving)
      .catch((error: unknown) => console.error("An erasure failed and will be tried again:", error))
      .finally(() => {
        this.#erasing = undefined;
      });
    await this.#erasing;
    return true;
  }

  /** For the host's alarm: erases an idle guest, and goes on with an erasure or a notice to the sets that failed. */
  async tend(): Promise<void> {
    if (this.#parts.personData.changes.unsent) await this.notifySets();
    const holder = this.#holder();
    const idleAt = holder?.person.role === "guest" ? holder.seenAt + GUEST_IDLE_MS : Infinity;
    if (!holder?.leaving && idleAt > Date.now()) return this.#parts.alarm.ringBy(idleAt);
    await this.erase("left");
  }

  /** A Worker is done with its stub, which leaves nothing to free. */
  [Symbol.dispose](): void {}

  #recordUse(holder: Holder, digest: string, credential: Credential): void {
    this.#credentials.use(digest, credential);
    const seenAt = Date.now();
    if (holder.person.role === "guest" && seenAt - holder.seenAt >= USE_STEP_MS) this.#store({ ...holder, seenAt });
  }

  #open(person: Person): Holder {
    this.#parts.personData.prepare();
    const holder = { person, seenAt: Date.now(), ownerToken: person.id === owner.id ? this.#ownerToken : undefined };
    this.#store(holder);
    if (person.role === "guest") this.#parts.alarm.ringBy(holder.seenAt + GUEST_IDLE_MS);
    return holder;
  }

  /** A new `ADMIN_TOKEN` ends every credential of the owner, since whoever had the old one may have made it. */
  #holder(): Holder | undefined {
    const holder = this.#parts.kv.get<Holder>("account");
    if (holder?.ownerToken === undefined || holder.ownerToken === this.#ownerToken) return holder;
    this.#credentials.revokeAll();
    holder.ownerToken = this.#ownerToken;
    this.#store(holder);
    return holder;
  }

  #store(holder: Holder): void {
    this.#parts.kv.put("account", holder);
  }
}
