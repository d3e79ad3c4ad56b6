// This release ships without the declarations that its manifest names. They would only say this.
declare module 'onnxruntime-node' {
  import * as runtime from 'onnxruntime-common';
  export default runtime;
}
