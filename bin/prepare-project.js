// What a project made with `init` runs after each `npm install`.
import { amendInstalledProxy } from "./true-host.js";

amendInstalledProxy(".");
