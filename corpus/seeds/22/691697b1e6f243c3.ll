; minimized, reaches 33098db6
!5 = !DIStringType( encoding:
