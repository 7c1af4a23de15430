/** Stands in for Ink's check of `DEV=true`, so that a stray variable cannot send it looking for React's tools. */

/** The built program is never in development. */
export const isDev = () => false;
