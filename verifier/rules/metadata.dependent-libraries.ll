!llvm.dependent-libraries = !{!0}

!0 = !{!"m", !"z"} ; error: metadata.dependent-libraries, fix: , !"z" =>
