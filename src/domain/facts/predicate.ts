export interface Predicate {
  name: string;
  definition: string;
  /** A subject has one object at a time, so a new one ends the last. */
  singleValued: boolean;
  symmetric: boolean;
}
