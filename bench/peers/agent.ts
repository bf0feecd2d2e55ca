import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { McpAgent } from "agents/mcp";
import { answered, buildTools, form, pong } from "./tools.ts";

/** Built once for all sessions, which favours the peer. */
const tools = buildTools();

/** The peer for the protocols of 2025. It keeps a pending question in memory. */
export class PeerAgent extends McpAgent {
  server = new McpServer({ name: "peer", version: "1" });

  async init() {
    const ask = async ({ question }, { requestId }) => {
      const reply = await this.elicitInput(
        { message: question, requestedSchema: form },
        { relatedRequestId: requestId },
      );
      return answered(reply.content);
    };
    for (const { name, config } of tools) this.server.registerTool(name, config, name === "ask_user" ? ask : pong);
  }
}

export default PeerAgent.serve("/mcp");
