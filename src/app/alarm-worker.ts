let timer: ReturnType<typeof setTimeout> | undefined;

addEventListener('message', ({ data: delayMs }: MessageEvent<number>) => {
  clearTimeout(timer);
  // A timer drops the fraction, and ringing early would cost a turn that has nothing to do.
  timer = setTimeout(() => postMessage(null), Math.ceil(delayMs));
});
