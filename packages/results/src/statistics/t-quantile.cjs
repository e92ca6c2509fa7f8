// The library takes 9 ms to load, and only runs of few games need it, so it is required at the first call.

/** @type {(probability: number, freedom: number) => number} */
exports.tQuantile = (probability, freedom) =>
  /** @type {typeof exports.tQuantile} */ (require("@stdlib/stats-base-dists-t-quantile"))(
    probability,
    freedom,
  );
