//! The menu bar of macOS, in the system's language as in any other app there.

use tauri::menu::{Menu, SubmenuBuilder};
use tauri::{AppHandle, Wry};

/// Tauri's own menu is English.
pub(crate) fn build(tauri: &AppHandle) -> tauri::Result<Menu<Wry>> {
    if !sys_locale::get_locale().is_some_and(|tag| tag.starts_with("zh")) {
        return Menu::default(tauri);
    }
    let app = SubmenuBuilder::new(tauri, "扫雷")
        .about_with_text("关于扫雷", None)
        .separator()
        .services_with_text("服务")
        .separator()
        .hide_with_text("隐藏扫雷")
        .hide_others_with_text("隐藏其他")
        .separator()
        .quit_with_text("退出扫雷");
    // Without these items, the keys for copying and pasting a code would do nothing.
    let edit = SubmenuBuilder::new(tauri, "编辑")
        .undo_with_text("撤销")
        .redo_with_text("重做")
        .separator()
        .cut_with_text("剪切")
        .copy_with_text("拷贝")
        .paste_with_text("粘贴")
        .select_all_with_text("全选");
    let window = SubmenuBuilder::new(tauri, "窗口")
        .minimize_with_text("最小化")
        .maximize_with_text("缩放")
        .fullscreen_with_text("进入全屏幕")
        .separator()
        .close_window_with_text("关闭窗口");
    Menu::with_items(tauri, &[&app.build()?, &edit.build()?, &window.build()?])
}
