declare void @g()

define void @f(ptr %p) {
  call void %p(), !callees !0 ; error: metadata.callees, fix: !"g" => ptr @g
  ret void
}

!0 = !{!"g"}
