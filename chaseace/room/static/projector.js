// The projector's page: the board, and how to join for anyone who is late.

import { followRoom, shortened } from "./board.js";
import { part, write } from "./parts.js";

followRoom("projector", ({ board, address, code, paused }) => {
  const joining = `${paused ? "Paused. " : ""}Join at ${shortened(address)} with ${code}`;
  write(part("join"), board.lines ? joining : "");
});
