import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  // The page's scripts are inlined, so they cannot import each other, and share one scope instead.
  { files: ["*.js"], ignores: ["eslint.config.js"], languageOptions: { sourceType: "script" } },
];
