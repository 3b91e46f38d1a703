export { spawnEngine } from "heist-games/process";
export * from "./play.js";
