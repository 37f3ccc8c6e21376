/** Stands where the host has hidden something. A shorter text gets only its start. */
export const BLANK = '•••';

/** Whether nothing of a line is left to read. */
export const isBlank = (line: string): boolean => /^[•…]+$/.test(line);
