// The build writes this module, which defines every game's element. See
// scripts/lib/generated-modules.js.
export {};
