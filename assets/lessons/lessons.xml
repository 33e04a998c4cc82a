<Lessons/>
