declare void @g()

define void @f(ptr %p) {
  call void %p(), !callees !0 ; error: metadata.callees, mend: !"g" => ptr @g
  ret void
}

!0 = !{!"g"}
