/** Where the data is: the embedded database's folder, or a PostgreSQL server's address. */
export type Source = string | URL;

export const isPostgres = (source: Source): source is URL => source instanceof URL;

/** For messages. It holds no password. */
export const nameOf = (source: Source): string =>
  isPostgres(source) ? `PostgreSQL at ${source.host}${source.pathname}` : source;
