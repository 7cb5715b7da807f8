const page = await import(new URL("page.js", import.meta.url).href);
await page.default();
