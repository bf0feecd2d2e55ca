import { RpcTarget } from "cloudflare:workers";
import type { Person } from "../../../engine/flow.ts";
import { type Here, localTime } from "../../../time/index.ts";
import { distinct, headCountOf, type Participant, participantOf } from "../people/colleague.ts";
import type { Match } from "../people/directory.ts";
import { choosePlace, type PlaceChoice, usualPlace } from "../rooms/choose.ts";
import type { LocationStore } from "./location-store.ts";
import type { PeopleStore } from "./people-store.ts";

/** Where a room is wished for, in words. An empty `location` asks for the list. Unless it is `wanted`, none will do. */
export interface PlaceWish {
  location?: string;
  room?: string;
  wanted: boolean;
  /** The location in the person's profile. */
  remembered?: string;
}

export interface Lookup {
  organiser: Pick<Person, "id">;
  /** Whom "me" means. */
  asker: Pick<Person, "id">;
  /** Lists of names to match. Without any, the answer lists a small directory. */
  names?: string[];
  /** Those who are known already. */
  participants: Participant[];
  seats: number;
  place?: PlaceWish;
  here: Here;
}

export interface LookedUp {
  /** Those who were known, and those whom a name matched. */
  participants: Participant[];
  unmatched: Extract<Match, { typed: string }>[];
  listed: Participant[];
  /** As wished, or as many as take part. */
  seats: number;
  choice: PlaceChoice;
  /** The organiser's zone by the directory. */
  zone?: string;
}

/** A directory up to this size is shown as a list to tick. */
const LISTED = 15;

/** Finds the people and the place that a request names, in one trip. */
export class LookupStore extends RpcTarget {
  readonly #people: PeopleStore;
  readonly #locations: LocationStore;

  constructor(people: PeopleStore, locations: LocationStore) {
    super();
    this.#people = people;
    this.#locations = locations;
  }

  find(lookup: Lookup): LookedUp {
    const { organiser, names, place } = lookup;
    const matches = this.#people.match(names ?? [], this.#people.get(lookup.asker));
    // The organiser takes part anyway, by whatever name.
    const named = matches.flatMap((match) => ("found" in match && match.found.id !== organiser.id ? match.found : []));
    const participants = distinct([...lookup.participants, ...named]);
    const seats = Math.max(lookup.seats, headCountOf({ organiser, participants }));
    const { people, count } = this.#people.find({ limit: names ? 0 : LISTED });
    return {
      participants,
      unmatched: matches.filter((match) => "typed" in match),
      listed: count > LISTED ? [] : people.filter(({ id }) => id !== organiser.id).map(participantOf),
      seats,
      choice: place ? this.#choose(place, { ...lookup, participants, seats }) : {},
      zone: this.#people.get(organiser)?.zone,
    };
  }

  /**
   * A booking that names no place is at the person's usual location. So is a meeting, or else where most of its people
   * are whose clocks agree with the person's, but it goes ahead if no room is free there.
   */
  #choose(
    { location, room, wanted, remembered }: PlaceWish,
    { organiser, participants, seats, here }: Lookup,
  ): PlaceChoice {
    const all = this.#locations.list();
    if (location || room) return choosePlace(all, { location, room, seats, wanted });
    const { offset } = localTime(here.now, here.zone);
    const zones = new Set(all.map(({ zone = here.zone }) => zone));
    const agreeing = new Set(zones.values().filter((zone) => localTime(here.now, zone).offset === offset));
    const nearby = all.filter(({ zone = here.zone }) => agreeing.has(zone));
    const named = participants.flatMap((participant) => this.#people.get(participant)?.location ?? []);
    const commonest = [...Map.groupBy(named, (name) => name)].sort(([, a], [, b]) => b.length - a.length);
    const usual =
      location === ""
        ? undefined
        : (usualPlace(all, [remembered, this.#people.get(organiser)?.location], wanted) ??
          usualPlace(
            nearby,
            commonest.map(([name]) => name),
            false,
          ));
    if (wanted) return choosePlace(all, { location: usual?.label, seats, wanted });
    return { place: usual && seats > 1 ? { location: usual.location, seats, optional: true } : undefined };
  }
}
