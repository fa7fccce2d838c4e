const POINTER = /^version https:\/\/\S+\/spec\/v1\r?\n(?:ext-\S+ \S+\r?\n)*oid sha256:\w+\r?\nsize \d+\s*$/;

/** Git LFS commits these few lines in place of a file, whose content it keeps on another server. */
export const isLfsPointer = (text: string): boolean => POINTER.test(text);
