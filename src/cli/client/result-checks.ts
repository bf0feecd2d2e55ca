import type { JsonSchemaType, JsonSchemaValidator, jsonSchemaValidator } from "@modelcontextprotocol/client";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/client/validators/ajv";

const ajv = new AjvJsonSchemaValidator();

/** Compiles a tool's output schema at its first result. By itself, a client compiles every tool's at its first call. */
export const resultChecks: jsonSchemaValidator = {
  getValidator<Result>(schema: JsonSchemaType): JsonSchemaValidator<Result> {
    let check: JsonSchemaValidator<Result> | undefined;
    return (result) => {
      check ??= ajv.getValidator<Result>(schema);
      return check(result);
    };
  },
};
