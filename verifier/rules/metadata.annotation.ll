define void @f() {
  fence acquire, !annotation !{} ; error: metadata.annotation, mend: {} => {!"note"}
  fence acquire, !annotation !{i32 1} ; error: metadata.annotation, mend: i32 1 => !"note"
  fence acquire, !annotation !DIExpression() ; error: metadata.annotation, mend: DIExpression() => {!"note"}
  ret void
}
