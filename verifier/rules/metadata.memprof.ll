define void @f(ptr %p) {
  fence acquire, !memprof !{!{!{i64 1}, !"cold"}} ; error: metadata.memprof, fix: fence acquire => call void %p()
  call void %p(), !memprof !{} ; error: metadata.memprof, fix: {} => {!{!{i64 1}, !"cold"}}
  call void %p(), !memprof !{!{!{i64 1}}} ; error: metadata.memprof, fix: 1} => 1}, !"cold"
  call void %p(), !memprof !{!{null, !"cold"}} ; error: metadata.memprof, fix: null => !{i64 1}
  call void %p(), !memprof !{!{i64 1, !"cold"}} ; error: metadata.memprof, fix: i64 1 => !{i64 1}
  call void %p(), !memprof !{!{!{i64 1}, i32 0}} ; error: metadata.memprof, fix: i32 0 => !"cold"
  call void %p(), !memprof !{!{!{i64 1}, !"cold", i64 2}} ; error: metadata.memprof, fix: i64 2 => !{i64 2, i64 8}
  call void %p(), !memprof !{!{!{i64 1}, !"cold", !{i64 2}}} ; error: metadata.memprof, fix: i64 2 => i64 2, i64 8
  call void %p(), !memprof !{!{!{i64 1}, !"cold", !{i64 2, !"8"}}} ; error: metadata.memprof, fix: !"8" => i64 8
  ret void
}
