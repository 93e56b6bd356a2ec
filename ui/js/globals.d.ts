// The part of Tauri's global that the page uses.

interface Window {
  __TAURI__: {
    app: { onBackButtonPress(handler: () => void): Promise<{ unregister(): Promise<void> }> };
    core: { invoke<T>(command: string, args?: object): Promise<T> };
    event: {
      listen<T>(name: string, handler: (event: { payload: T }) => void): Promise<() => void>;
    };
  };
}
