/** A picture as an address, for an `img` or an `image`, where it can run nothing. */
export const svgUrl = (svg: string): string =>
  `data:image/svg+xml,${encodeURIComponent(svg.replaceAll('"', "'")).replaceAll("%20", " ")}`;
