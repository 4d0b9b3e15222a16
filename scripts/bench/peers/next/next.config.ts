export default {
  turbopack: { root: process.cwd() },
  typescript: { ignoreBuildErrors: true },
};
