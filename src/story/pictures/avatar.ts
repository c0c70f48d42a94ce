/** A square picture. The same name always gives the same face. */
export function avatarSvg(_name: string): string {
  return '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="#d9c58b"/></svg>';
}
