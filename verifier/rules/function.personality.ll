declare void @f() personality ptr null ; error: function.personality, mend: personality ptr null =>
