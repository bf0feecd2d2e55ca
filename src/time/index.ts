/**
 * Time as people write it. Every reader is a pure, synchronous function whose result survives JSON, so it can run in
 * a form's check. It returns either one meaning or a `Doubt` with a message and options to put to the person.
 */
export * from "./date.ts";
export { readDuration, readShift } from "./duration.ts";
export * from "./format.ts";
export { type Doubt, type Here, instantOf, localTime, todayOf } from "./here.ts";
export { namesNoDate, takeOnward } from "./onward.ts";
export { formatRepeat, type Repeat, readRepeat } from "./repeat.ts";
export { readWhen } from "./when.ts";
export * from "./window.ts";
export { readZone } from "./zone.ts";
