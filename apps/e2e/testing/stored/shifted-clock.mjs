// Loaded before Dawat, so that the process starts at CLOCK_STARTS_AT and runs on from there.
const realNow = Date.now;
const shiftMs = Date.parse(process.env.CLOCK_STARTS_AT) - realNow();

Date.now = () => realNow() + shiftMs;
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, args, subclass) =>
    Reflect.construct(RealDate, args.length > 0 ? args : [Date.now()], subclass),
});
