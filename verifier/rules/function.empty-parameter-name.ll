define void @f(i32 %"") { ; error: function.empty-parameter-name, fix: %"" => %x
  ret void
}
