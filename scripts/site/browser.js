/** How tests and benchmarks start Chromium. `scripts/setup.sh` sets CHROMIUM. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  // WebGL in software, for machines with no graphics card.
  args: ["--enable-unsafe-swiftshader"],
};
