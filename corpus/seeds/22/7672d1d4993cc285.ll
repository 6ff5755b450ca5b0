; minimized, reaches 33099df1
!47 = !DISubrangeType( line: , line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:, line:
