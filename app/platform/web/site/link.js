// A link has the flags after its #, as in #seed=11&steps=12. app/shell/link.h checks them.

export function linkTo(parts) {
  const encoded = parts.map((part) =>
    // Messaging programs end a link at some of the signs that are left as they are.
    encodeURIComponent(part)
      .replace(/[!'()*.]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)
      .replaceAll("%3D", "="),
  );
  return `${location.origin}${location.pathname}#${encoded.join("&")}`;
}

/** A damaged part comes back as "--", which is no flag. */
export function flagsOf(hash) {
  const parts = hash.slice(1).split("&").filter(Boolean);
  return parts.map((part) => {
    try {
      return `--${decodeURIComponent(part)}`;
    } catch {
      return "--";
    }
  });
}
