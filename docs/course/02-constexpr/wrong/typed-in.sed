# says: answer is typed in
s/answer = first_survivor()/answer{7, 16}/
