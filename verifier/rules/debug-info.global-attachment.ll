@g = global i32 0, !dbg !0 ; error: debug-info.global-attachment, fix: !0 => !DIGlobalVariableExpression(var: !0, expr: !DIExpression())
define ptr @resolver() {
  ret ptr null
}
@chosen = ifunc void (), ptr @resolver, !dbg !0 ; error: debug-info.global-attachment, fix: , !dbg !0 =>
!0 = !DIGlobalVariable(name: "g", isDefinition: false)
