//! Links Microsoft's C runtime into the program, since Windows does not come with its DLL.

fn main() {
    static_vcruntime::metabuild();
}
