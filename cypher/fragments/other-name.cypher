{form: form, known: other.stated OR EXISTS { (other)<-[:SUBJECT]-() }}
