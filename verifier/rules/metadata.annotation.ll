define void @f() {
  fence acquire, !annotation !{} ; error: metadata.annotation, fix: {} => {!"note"}
  fence acquire, !annotation !{i32 1} ; error: metadata.annotation, fix: i32 1 => !"note"
  fence acquire, !annotation !DIExpression() ; error: metadata.annotation, fix: DIExpression() => {!"note"}
  ret void
}
