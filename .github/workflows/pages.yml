name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency: pages

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: ~/.cache/2048
          key: build-${{ hashFiles('Cargo.lock', 'scripts/setup.sh') }}
      - id: pages
        uses: actions/configure-pages@v5
      # The runner's `chromium` need not be of its ChromeDriver's version, but its Chrome is.
      - run: CHROMIUM=google-chrome scripts/test
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      # The tests have built dist/, so what is published is what they tested.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
