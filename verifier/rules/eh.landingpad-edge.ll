define void @f() personality ptr null {
  br label %landing ; error: eh.landingpad-edge, fix: br label %landing => ret void
landing:
  landingpad i32 cleanup
  unreachable
}
