import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.js"],
    // The tests run what ships, loaded by Node itself.
    server: { deps: { external: [/\/dist\//] } },
    setupFiles: ["test/support/seed.js"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
