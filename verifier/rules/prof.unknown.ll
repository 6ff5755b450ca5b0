define void @f(ptr %p) {
  fence acquire, !prof !{!"unknown", !"inline"} ; error: prof.unknown, mend: fence acquire => call void %p()
  call void %p(), !prof !{!"unknown"} ; error: prof.unknown, mend: "} => ", !"inline"}
  call void %p(), !prof !{!"unknown", i32 0} ; error: prof.unknown, mend: i32 0 => !"inline"
  call void %p(), !prof !{!"unknown", !""} ; error: prof.unknown, mend: "" => "inline"
  ret void
}
