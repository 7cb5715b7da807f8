name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - id: pages
        uses: actions/configure-pages@v5
      # The tests leave the site that they ran against in dist/.
      - run: ./dev test
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          RELEASES_URL: ${{ github.server_url }}/${{ github.repository }}/releases/latest
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
