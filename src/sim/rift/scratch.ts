export interface Scratch {
  readonly found: Int32Array;
}
