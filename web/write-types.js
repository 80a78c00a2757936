// Writes the page's types from the API's schema.

import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const source = readFileSync(new URL("../docs/openapi.json", import.meta.url), "utf8");
const { paths, components } = JSON.parse(source.replaceAll("#/components/schemas/", "#/$defs/"), (key, value) => {
  if (key === "description" && typeof value === "string") return undefined;
  // The compiler drops the keys beside a reference, and knows tuples only in their older form.
  const { $ref, ...rest } = value ?? {};
  if ($ref) return rest.properties ? { allOf: [{ $ref }, rest] } : { $ref };
  if (key === "Value") return { anyOf: value.anyOf };
  return value?.prefixItems ? { ...value, items: value.prefixItems } : value;
});

/** @param {Record<string, unknown>} properties */
const object = (properties) => ({ type: "object", properties, required: Object.keys(properties) });

const commands = Object.values(paths).map(({ post }) => {
  const { content } = post.responses[200];
  return [
    post.operationId,
    object({
      request: post.requestBody.content["application/json"].schema,
      reply: content["application/json"].schema,
      progress: content["application/x-ndjson"].schema.anyOf[2]?.properties.progress ?? { tsType: "never" },
    }),
  ];
});

const types = await compile({ ...object(Object.fromEntries(commands)), $defs: components.schemas }, "Commands", {
  additionalProperties: false,
  unreachableDefinitions: true,
  bannerComment: "// Generated from docs/openapi.json by `npm run build`. Do not edit.",
});
writeFileSync(new URL("src/api/types.ts", import.meta.url), types);
