/** Bad input or an impossible request. The message names the value and, if there is one, the remedy. */
export class InputError extends Error {
  override name = "InputError";
}
