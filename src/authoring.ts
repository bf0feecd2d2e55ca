export { ToolError } from "./flow/errors.ts";
export type { Attempt, Bindings, Confirmation, Flow, Person, Profile, Reply, Via } from "./flow/flow.ts";
export { type Content, defineTool, type Tool, type ToolDefinition } from "./flow/tool.ts";
export { defineSettings } from "./settings.ts";
export type { Prompt, Resource, RouteEnv, Routes, ToolSet } from "./toolset.ts";
