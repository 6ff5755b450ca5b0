define void @f(ptr %p) {
  fence acquire, !prof !{!"unknown", !"inline"} ; error: prof.unknown, fix: fence acquire => call void %p()
  call void %p(), !prof !{!"unknown"} ; error: prof.unknown, fix: "} => ", !"inline"}
  call void %p(), !prof !{!"unknown", i32 0} ; error: prof.unknown, fix: i32 0 => !"inline"
  call void %p(), !prof !{!"unknown", !""} ; error: prof.unknown, fix: "" => "inline"
  ret void
}
