define void @followed() {
  musttail call void @followed() ; error: musttail.position, fix: musttail =>
  unreachable
}
define i32 @ignored() {
  musttail call i32 @ignored() ; error: musttail.position, fix: musttail =>
  ret i32 0
}
define ptr @cast() {
  %result = musttail call ptr @cast()
  %other = bitcast ptr null to ptr ; error: musttail.position, fix: null => %result
  ret ptr %other
}
