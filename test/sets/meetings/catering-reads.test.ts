import { runInDurableObject } from "cloudflare:test";
import { expect, it, vi } from "vitest";
import { yes } from "../../support/service.ts";
import { planner, team } from "./office.ts";

it("reads each order of a series once to ask about a move, and once each to check, plan and write it", async () => {
  const { schedule, call } = await planner();
  const args = { preferred_time: "tomorrow 10am", repeat: "weekly, 3 times", catering: "2 coffees" };
  const { id, order_ids } = (await schedule(args)).data.meeting;
  // The Workspace is evicted at the question, so each half has its own spy.
  const spies = [];
  const watch = () => runInDurableObject(team(), (_, { storage }) => spies.push(vi.spyOn(storage.sql, "exec")));
  await watch();
  await call("update_meeting", { meeting_id: id, preferred_time: "11:00" }, [() => watch().then(() => yes)]);
  const readsOf = ({ mock }, order) =>
    mock.calls.filter(([query, value]) => /^SELECT .*\bbody\b/.test(query) && value === order).length;
  expect(order_ids.map((order) => spies.map((spy) => readsOf(spy, order)))).toEqual(Array(3).fill([1, 3]));
});
